"""junit.xml: a suite for each check, and a case for each finding or unknown. XML cannot hold control characters."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ...module_utils.model.findings import INFO
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count
from ..findings.unknowns import unknown_hosts
from .entries import appendices, waiver_line
from .text import printable, printable_lines


def render(report: Json) -> str:
    root = Element("testsuites", name="HTCondor Medic")
    suites: dict[str, Element] = {}

    def suite(name: str) -> Element:
        if name not in suites:
            suites[name] = SubElement(root, "testsuite", name=printable(name), timestamp=report["started_at"][:-1])
        return suites[name]

    for finding in report["findings"]:
        _add_finding(suite(finding["check"]), finding)
    for unknown in report["unknown"]:
        case = _case(suite(unknown["check"]), f"{unknown['host'] or 'all hosts'}: {unknown['reason']}")
        SubElement(case, "skipped", message=printable(f"Could not tell: {unknown['reason']}"))
    for test in report.get("tests", []):
        _add_test(suite("test jobs"), test)
    audited = report["counts"]["audited"]
    for check in (check for check, hosts in unknown_hosts(report).items() if not hosts and check not in suites):
        case = _case(suite(check), "nothing found")
        if not audited:
            SubElement(case, "skipped", message="Could not tell: no host was audited.")
        SubElement(case, "system-out").text = f"{count(audited, 'host')} audited"
    for chapter in appendices(report):
        SubElement(_case(suite("report"), chapter["title"]), "system-out").text = printable_lines(chapter["lines"])
    for element in (root, *root):
        for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            element.set(name, str(sum(1 for _ in element.iter(tag))))
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _add_finding(suite: Element, finding: Json) -> None:
    instance = f" ({finding['instance']})" if finding["instance"] not in ("", "batch") else ""
    case = _case(suite, f"{finding['host'] or 'all hosts'}{instance}: {finding['subject']}")
    lines = [finding["summary"], *finding["details"], finding["advice"]]
    lines += [f"Fix: {finding['fix']['command']}"] if finding["fix"] else []
    if finding["waived"] or finding["explained_by"]:
        why = waiver_line(finding) if finding["waived"] else f"A symptom of finding {finding['explained_by']}"
        outcome = SubElement(case, "skipped", message=printable(why))
    elif finding["severity"] == INFO:
        outcome = SubElement(case, "system-out")
    else:
        outcome = SubElement(case, "failure", message=printable(finding["summary"]), type=finding["severity"])
    outcome.text = printable_lines(lines)


def _add_test(suite: Element, test: Json) -> None:
    case = _case(suite, f"{test['host']}: {test.get('subject', 'execute node')}")
    tag = {"passed": "system-out", "failed": "failure"}.get(
        test["result"], "skipped" if test.get("excused") else "error"
    )
    outcome = SubElement(case, tag, {} if tag == "system-out" else {"message": printable(test["reason"])})
    outcome.text = printable_lines([f"By {test['how']}: {test['reason']}", *test.get("lines", [])])


def _case(suite: Element, name: str) -> Element:
    return SubElement(suite, "testcase", classname=suite.attrib["name"], name=printable(name))
