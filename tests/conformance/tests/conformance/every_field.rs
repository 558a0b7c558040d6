//! No field is silently ignored.

use davit_conformance::every_field;

use crate::{assert_none, runner, shared};

/// Two tests share the kinds, so that both cores are used.
async fn assert_every_field_counts(half: usize) {
    let Some(root) = shared("config-connector/fixtures") else { return };
    let report = every_field::check(&runner(), &root, |index, _| index % 2 == half).await.unwrap();
    eprintln!("{:?}", report.proved);
    assert!(!report.proved.is_empty());
    assert_none(&report.problems);
}

#[tokio::test]
async fn each_field_of_a_shared_fixture_reaches_its_place_even() {
    assert_every_field_counts(0).await;
}

#[tokio::test]
async fn each_field_of_a_shared_fixture_reaches_its_place_odd() {
    assert_every_field_counts(1).await;
}
