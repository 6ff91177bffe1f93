import pytest

from tab2xml.settings import Rules
from tab2xml.sources import find_sources
from tab2xml.sources.secrets import secret_parameters, without_secrets


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("?year=2024&api_key=k", "?year=2024"),
        ("?apiKey=k&access-token=t&year=2024#top", "?year=2024#top"),
        ("?X-Amz-Credential=a%2Fb&X-Amz-Signature=0f&X-Amz-Security-Token=t", ""),
        ("?sv=2022&sig=ab%3D#top", "?sv=2022#top"),
        ("?key=s3cr3t&map_key=0123abcd", ""),
        ("?api%5Fkey=k;p=2", "?p=2"),
        (";jsessionid=0F3A?p=2", "?p=2"),
        ("#access_token=t&tab=2", "#tab=2"),
        ("?t=eyJhbGci.eyJzdWIi.c2ln", ""),
        ("?next=%2Fb%3Ftoken%3Dt%26p%3D2", "?next=%2Fb%3Fp%3D2"),
    ],
)
def test_secrets_are_taken_out(given, shown):
    assert without_secrets(f"https://me:pw@example.org/a{given}") == f"https://example.org/a{shown}"


def test_parameters_that_choose_the_page_stay():
    url = "https://example.org/a?keyword=tea&key=price&pageToken=CiAKGjB&author=Li&code=FR001400&session=2024&q=a%20b+c&flag"
    assert without_secrets(url) == url


def test_a_token_that_is_a_ticker_names_the_page():
    assert without_secrets("https://example.org/?token=ETH&api_token=ABC") == "https://example.org/?token=ETH"
    assert without_secrets("https://example.org/?token=ETH7Q2") == "https://example.org/"


def test_the_secret_parameters_are_listed():
    assert secret_parameters("https://example.org/?p=2&api_key=a%2Fb") == {"api_key": "a%2Fb"}


def test_a_rules_file_can_name_more_secrets():
    rules = Rules({"sources": {"secrets": {"names": ["k"]}}})
    (source,) = find_sources("https://example.org/a?k=1&p=2", rules=rules)
    assert (source.label, source.name) == ("https://example.org/a?p=2", "example.org/a_p=2.html")
