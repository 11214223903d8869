//! Prints the core's shared constants as a JavaScript module, with an object for each group. The build runs it.

#[path = "../src/constants.rs"]
mod constants;

fn main() {
    for group in constants::ALL.chunk_by(|one, other| one.0 == other.0) {
        let fields: Vec<_> = group.iter().map(|(_, name, value)| format!("{name}: {value:?}")).collect();
        println!("export const {} = {{ {} }};", group[0].0, fields.join(", "));
    }
}
