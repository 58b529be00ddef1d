//! How a function of the library becomes one of JavaScript.

use maze_web::Problem;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

/// Exports functions of `maze_web` by their own names.
macro_rules! export {
    ($($name:ident),*) => {$(
        #[doc = concat!("See [`maze_web::", stringify!($name), "`].")]
        #[wasm_bindgen::prelude::wasm_bindgen]
        pub fn $name(
            request: wasm_bindgen::JsValue,
        ) -> Result<wasm_bindgen::JsValue, wasm_bindgen::JsValue> {
            export::call(maze_web::$name, request)
        }
    )*};
}

/// Returns `{Ok: answer}` or `{Err: problem}`. It throws only if the front has sent the wrong type.
pub(crate) fn call<Request: DeserializeOwned, Answer: Serialize>(
    function: fn(Request) -> Result<Answer, Problem>,
    request: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(serde_wasm_bindgen::to_value(&function(serde_wasm_bindgen::from_value(request)?))?)
}
