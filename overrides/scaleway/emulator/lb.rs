//! Placeholder.

use provgen_emulator::hooks::*;

pub fn answer(store: &mut Store, method: &Method, request: &Value) -> Result<Value> {
    store.standard(method, request)
}
