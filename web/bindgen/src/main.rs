//! The one job that the page has for the `wasm-bindgen` command, which takes minutes to build.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// Writes `core.js` and `core_bg.wasm`, from the module in the first argument to the folder in the
/// second.
fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("give the .wasm file, and then the folder to write to".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .demangle(false)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(folder)?;
    Ok(())
}
