//! The bundle runs a kind that it does not list as a declarative one, without its hooks.

use std::path::Path;

use davit_generator::kind_folders;
use davit_generator::source::Source;

#[test]
fn the_bundle_lists_exactly_the_kinds_that_have_code() {
    for folder in kind_folders(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../plugins")).unwrap() {
        let source = Source::load(&folder).unwrap();
        let has_code = source.code.is_some() && source.children.is_empty();
        assert_eq!(davit_bundle::code_of(&source.kind).is_some(), has_code, "{}", folder.display());
    }
}
