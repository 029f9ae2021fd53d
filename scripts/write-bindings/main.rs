//! Does what `wasm-bindgen --target web --omit-default-module-path` does, without the minutes that it takes to compile.
//!
//! The generator must be exactly the version of the `wasm-bindgen` library. In one workspace it always is, because
//! each pins `wasm-bindgen-shared` to its own version.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [wasm, folder] = arguments.as_slice() else {
        return Err("usage: write-bindings WASM FOLDER".into());
    };
    Bindgen::new().input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true).generate(folder)?;
    Ok(())
}
