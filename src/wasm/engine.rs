//! The engine, in a worker. It knows no record, only queries.

use super::arguments::from_js;
use super::results::{Failure, to_js};
use crate::engine::{Answer, Engine, Network, Query};
use js_sys::Date;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct EngineHandle(Engine);

#[wasm_bindgen]
impl EngineHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(network: &[u8]) -> Result<Self, Failure> {
        Ok(Self(Engine::new(Network::read(network)?)))
    }

    pub fn name(&self) -> String {
        self.0.network().name().into()
    }

    /// Returns how many visits are left.
    pub fn search(&mut self, query: &Ts<Query>, milliseconds: f64) -> Result<u32, Failure> {
        let end = Date::now() + milliseconds;
        Ok(self.0.search(&from_js(query)?, || Date::now() < end)?)
    }

    pub fn answer(&mut self, query: &Ts<Query>) -> Result<Ts<Answer>, Failure> {
        Ok(to_js(&self.0.answer(&from_js(query)?)?))
    }
}
