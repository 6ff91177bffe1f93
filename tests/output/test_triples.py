from decimal import Decimal

from rdflib import RDF, RDFS, Graph, Literal, Namespace

from tab2xml.model.table import Context, Table
from tab2xml.output.formats import render
from tests.output.tables import TRADE, strings, table

OURS = Namespace("urn:tab2xml:vocabulary#")


def graph_of(*tables: Table) -> Graph:
    return Graph().parse(data=render(tables, "triples"), format="nt")


def test_a_value_depends_on_its_column_and_row_headers() -> None:
    graph = graph_of(TRADE)
    value = graph.value(None, RDFS.label, Literal("1,200.5"))
    headers = {str(graph.value(header, RDFS.label)): header for header in graph.objects(value, OURS.depends)}
    assert set(headers) == {"Exports (USD m)", "2019", "Europe", "France"}
    assert graph.value(headers["France"], OURS.depends) == headers["Europe"]
    assert graph.value(value, RDF.value) == Literal(Decimal("1200.5"))
    assert graph.value(graph.value(value, OURS.table), OURS.source) == Literal("trade.html")


def test_text_stays_a_literal_and_sources_stay_apart() -> None:
    text = 'a" .\n<urn:x> <urn:y> "\\\x01\u2028'
    tables = [table(strings("n", text), context=Context(source)) for source in ("a b>#.html", "c.html")]
    assert len(set(graph_of(*tables).subjects(RDFS.label, Literal(text)))) == 2
