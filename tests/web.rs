//! The wasm exports, in a browser: the vector code is another there, and only there are a clock and images.
#![cfg(all(target_arch = "wasm32", feature = "bindings"))]

use bfs_frontier::wasm::{self, LockQuestions, Run};
use js_sys::{JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

fn open(puzzle: &str, text: &str, until: &str) -> Run {
    wasm::open(puzzle, &text.into(), until == "end", None, None).unwrap()
}

fn progress(run: &Run) -> JsValue {
    run.progress().unwrap().into()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn number(value: &JsValue, path: &[&str]) -> f64 {
    path.iter().fold(value.clone(), |value, &name| Reflect::get(&value, &name.into()).unwrap()).as_f64().unwrap()
}

#[wasm_bindgen_test]
fn the_iterator_steps_through_a_maze_and_stays_done() {
    let run = open("maze", "@.a..\n###.#\nb.A.B", "goal");
    assert!((0..9).all(|depth| run.next_layer() == Some(depth)));
    assert_eq!([run.next_layer(), run.next_layer()], [None, None]);
    assert_eq!(
        json(&progress(&run)),
        r#"{"status":"found","firstGoal":{"depth":8,"index":11},"deepestGoal":{"depth":8,"index":11}}"#
    );
    assert_eq!(run.moves_to(11).into_iter().map(|by| run.moves()[by].clone()).collect::<String>(), "RRRDDLLL");
    assert_eq!(run.layer_start(9), 12);
    assert_eq!(json(&run.states(11, 12).unwrap()), r#"{"row":{"0":2},"col":{"0":0},"keys":["ab"]}"#);
}

#[wasm_bindgen_test]
fn the_vector_hash_finds_both_routes_of_a_vault() {
    let run = open("vault", "ulqzkmiv", "end");
    assert!(run.advance(0.0), "a slice of no time leaves work to do");
    assert!(!run.advance(f64::INFINITY));
    let found = progress(&run);
    assert_eq!((number(&found, &["firstGoal", "depth"]), number(&found, &["deepestGoal", "depth"])), (30.0, 830.0));
}

#[wasm_bindgen_test]
fn a_lock_opens_and_bad_text_is_an_error_with_named_fields() {
    let run = open("lock", "deadends = [0201, 0101, 0102, 1212, 2002], target = 0202", "goal");
    run.advance(f64::INFINITY);
    assert_eq!(number(&progress(&run), &["firstGoal", "depth"]), 6.0);
    let error = wasm::open("lock", &"target = O1".into(), false, None, None).err().unwrap();
    assert_eq!(
        json(&error),
        r#"{"code":"invalid-input","name":"look-alike","line":1,"column":10,"quotes":["O","0"],"puzzle":null,"readings":[]}"#
    );
}

#[wasm_bindgen_test]
fn strings_allocate_for_each_neighbour_and_integers_twice_in_all() {
    let laps = LockQuestions::new(&open("lock", "55", "goal")).race().advance(f64::INFINITY).unwrap();
    assert!(number(&laps, &["strings", "allocations"]) > 99.0 * 4.0);
    assert_eq!(number(&laps, &["integers", "allocations"]), 2.0);
}

#[wasm_bindgen_test]
fn a_map_is_painted_by_depth() {
    let run = open("lock", "[4], 3", "goal");
    run.advance(f64::INFINITY);
    let raster = JSON::parse(
        r#"{"rows":[0],"cols":[0,1,2,3,4],"lastLayer":3,"blocked":[1,0,0,255],
        "unseen":[2,0,0,255],"frontier":[3,0,0,255],"tints":[10,0,0,255,11,0,0,255,12,0,0,255,13,0,0,255]}"#,
    );
    let image = LockQuestions::new(&run).image(raster.unwrap().unchecked_ref(), Some(2)).unwrap();
    assert_eq!(image.data().iter().step_by(4).copied().collect::<Vec<_>>(), [10, 11, 3, 2, 1]);
}
