from tab2xml.model.memo import Memo


def test_an_answer_is_worked_out_once_until_the_memo_is_full():
    asked = []
    memo = Memo(lambda word: asked.append(word) or len(word), most=2)
    assert [memo[word] for word in ("oak", "ash", "oak", "birch", "oak")] == [3, 3, 3, 5, 3]
    assert asked == ["oak", "ash", "birch", "oak"]
    assert memo == {"birch": 5, "oak": 3}


def test_a_long_text_is_answered_but_not_kept():
    memo = Memo(len, 10)
    assert [memo["short"], memo["long" * 1000], memo["long" * 1000, 1]] == [5, 4000, 2]
    assert list(memo) == ["short"]
