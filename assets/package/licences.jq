# Turns the output of cargo-bundle-licenses into text: each wording of a licence once, under the libraries that have it.

def without($text): split($text) | join("");
def words: without("\r") | without("\n") | without(" ");
def library: "  \(.package_name) \(.package_version) (\(.license)) \(.repository // "")";
def rule: "=" * 78;

"Ink Tac Toe is built with Rust's standard library (MIT OR Apache-2.0) and the libraries below.",
"The list covers every system that the game runs on, so each package holds only some of them.",
(.third_party_libraries
| map(. as $it | [.licenses[].text | select(. != "NOT FOUND")] | (if . == [] then [""] else . end)[] | {$it, text: .})
| group_by(.text | words)
| reverse[]
| "", rule, (map(.it | library) | unique[]), rule, "",
  if .[0].text == ""
  then "These come with no licence file. The standard text of the licence that each names applies."
  else .[0].text | without("\r")
  end)
