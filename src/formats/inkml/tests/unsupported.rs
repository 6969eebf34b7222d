//! Files that can't be read, and what is said about them.

use super::read;

fn assert_fails(text: &str, why: &str) {
    let failure = read(text).unwrap_err().to_string();
    assert!(failure.contains(why), "{failure}");
}

#[test]
fn what_is_wrong_is_named_with_its_line() {
    for (text, why) in [
        ("<ink>\n<trace>1 2,3 x</trace></ink>", "line 2: point 2 of this trace, \"3 x\", holds something"),
        ("<ink>\n\n<trace>1 2,3</trace></ink>", "line 3: point 2 of this trace, \"3\", lacks"),
        ("<ink><trace>1e999 2</trace></ink>", "out of range"),
        ("<ink><trace>1 2 3 4 5 6 7 8 9 10</trace></ink>", "no commas"),
        ("<ink><traceFormat/><trace>1 2</trace></ink>", "no X and Y"),
        ("<ink><trace timeOffset='soon'>1 2</trace></ink>", "timeOffset=\"soon\" is not"),
        ("<ink><trace contextRef=a>1 2</trace></ink>", "damaged XML"),
        ("<ink>\n<trace>1 2</ink>", "line 2: damaged XML"),
        ("<ink>\n<trace>1 2", "line 2: the file ends before </ink>"),
        ("<svg/>", "begins with <svg>"),
        ("<a><ink><trace>1 2</trace></ink><ink><trace>1 2</trace></ink></a>", "more than one <ink>"),
    ] {
        assert_fails(text, why);
    }
}

#[test]
fn a_fault_in_a_long_trace_names_the_line_of_the_bad_value() {
    let text = "<ink>\n<trace\nid='t'>1 2,&#10;\n<!-- a\nnote -->3 4,\n5\nx,\n7 8</trace></ink>";
    for line_end in ["\n", "\r\n", "\r"] {
        assert_fails(&text.replace('\n', line_end), "line 7: point 3");
    }
}

#[test]
fn a_mapping_that_is_not_supported_is_named_if_ink_uses_it() {
    for (mapping, why) in [
        ("<mapping type='mathml'/>", "\"mathml\" is not supported"),
        ("<mapping type='lookup'/>", "\"lookup\" is not supported"),
        ("<mapping/>", "\"unknown\" is not supported"),
        ("<mapping type='identity'><bind source='X' target='Y'/></mapping>", "<bind> is not supported"),
        ("<mapping type='affine'><affine>1 0, 0 1</affine></mapping>", "must be \"a b e, c d f\""),
        ("<mapping type='affine'><affine>1 0 5 0, 0 1 0 0</affine></mapping>", "on X and Y"),
        ("<mapping type='affine'><affine>1 1 0, 2 2 0</affine></mapping>", "flattens"),
    ] {
        let context = format!("<context><canvasTransform>{mapping}</canvasTransform></context>");
        assert_fails(&format!("<ink>{context}<trace>1 2</trace></ink>"), why);
        assert!(read(&format!("<ink><trace>1 2</trace>{context}</ink>")).is_ok());
    }
}

#[test]
fn a_reference_that_leads_nowhere_is_named() {
    for (body, why) in [
        ("<trace contextRef='pens.inkml#a'>1 2</trace>", "\"pens.inkml#a\" refers to another file"),
        ("<traceView traceDataRef='more.inkml#a'/>", "refers to another file"),
        ("<context id='a'/><trace contextRef='#b'>1 2</trace>", "contextRef=\"#b\" names nothing"),
        ("<context canvasTransformRef='#t'/>", "canvasTransformRef=\"#t\" names nothing"),
        ("<trace continuation='end' priorRef='#a'>1 2</trace>", "priorRef=\"#a\" names nothing"),
        ("<context id='a' contextRef='a'/>", "contextRef leads round in a circle"),
        ("<trace id='a' continuation='middle' priorRef='a'>1 2</trace>", "priorRef leads round in a circle"),
        (
            "<definitions><traceView id='a' traceDataRef='a'/></definitions><traceView traceDataRef='a'/>",
            "circle",
        ),
        ("<timestamp/><context><timestamp id='a' timestampRef='a'/></context><trace>1 2</trace>", "circle"),
    ] {
        assert_fails(&format!("<ink>{body}</ink>"), why);
    }
}

#[test]
fn limits_are_named() {
    assert_fails(&format!("<ink>{}", "<traceGroup>".repeat(100)), "limit of 100 levels of nesting");
    assert_fails(&format!("<ink>{}</ink>", "<trace>1 2</trace>".repeat(30_001)), "limit of 30000 strokes");
    let long = format!("<definitions><trace id='t'>{}</trace></definitions>", "1 2,".repeat(3000));
    let views = "<traceView traceDataRef='t'/>".repeat(1001);
    assert_fails(&format!("<ink>{long}{views}</ink>"), "limit of 3000000 points");
    let doubling = |n: u32| {
        format!(
            "<traceGroup id='{}'>{}</traceGroup>",
            n + 1,
            format!("<traceView traceDataRef='{n}'/>").repeat(2)
        )
    };
    let groups: String = (0..40).map(doubling).collect();
    assert_fails(
        &format!("<ink><definitions>{groups}</definitions><traceView traceDataRef='40'/></ink>"),
        "views lead past",
    );
}
