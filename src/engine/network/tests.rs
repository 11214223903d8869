use super::layers::{Convolution, Kernel, Workspace};
use super::matrix::{lanes_for, pack};
use super::planes::{Planes, to_lanes};
use super::*;
use crate::ErrorKind;

/// A network of one nested block with seeded weights, as text, in format 15.
pub(in crate::engine) fn tiny_file() -> String {
    let random = std::cell::RefCell::new(fastrand::Rng::with_seed(7));
    let weights = |count: usize| -> String {
        (0..count).map(|_| format!("{:.3} ", random.borrow_mut().f32() * 0.3 - 0.15)).collect()
    };
    let conv = |side: usize, from: usize, to: usize| {
        format!("conv {side} {side} {from} {to} 1 1 {}", weights(side * side * from * to))
    };
    let norm = |n: usize| {
        format!("norm {n} 1e-3 0 1 {}{}{}act ACTIVATION_MISH ", weights(n), "1 ".repeat(n), weights(n))
    };
    let dense = |from: usize, to: usize| format!("mul {from} {to} {}", weights(from * to));
    let biased = |from: usize, to: usize| format!("{}bias {to} {}", dense(from, to), weights(to));
    let pooling = |from: usize, to: usize| [conv(1, from, 3), norm(3), dense(9, to)].concat();
    let pooled_block =
        ["gpool_block b ".into(), norm(6), conv(3, 6, 5), pooling(6, 5), norm(5), conv(3, 5, 6)];
    [
        "tiny 15 22 19 20 20 20 20 40 0.25 30 0 0 0 0 0 0 0 0 trunk 1 8 6 5 3 3 0 0 0 0 0 0 ".into(),
        conv(3, 22, 8) + &dense(19, 8),
        ["nested_bottleneck_block n 1 ".into(), norm(8), conv(1, 8, 6), pooled_block.concat()].concat(),
        [norm(6), conv(1, 6, 8), norm(8)].concat(),
        ["policy ".into(), conv(1, 8, 4), pooling(8, 4), norm(4), conv(1, 4, 2), biased(9, 4)].concat(),
        "act ACTIVATION_RELU ".to_owned() + &dense(4, 2),
        ["value ".into(), conv(1, 8, 4), norm(4), biased(12, 5), "act ACTIVATION_RELU ".into()].concat(),
        [biased(5, 3), biased(5, 6), conv(1, 4, 1)].concat(),
    ]
    .concat()
}

#[test]
fn a_convolution_is_the_plain_sum_on_any_board() {
    let mut random = fastrand::Rng::with_seed(1);
    for (width, height, inputs, outputs) in [(19, 19, 17, 20), (9, 13, 3, 1), (2, 2, 16, 33), (4, 5, 1, 16)] {
        let size = Size { width, height };
        let mut numbers = |count: usize| -> Vec<f32> { (0..count).map(|_| random.f32() - 0.5).collect() };
        let values = numbers(usize::from(width) * usize::from(height) * inputs);
        let kernel = numbers(9 * inputs * outputs);
        let mut weights = Vec::new();
        kernel.chunks(inputs * outputs).for_each(|matrix| pack(matrix, outputs, &mut weights));
        let input = Planes {
            size,
            lanes: lanes_for(inputs),
            data: values.chunks(inputs).flat_map(to_lanes).collect(),
        };
        let got =
            Convolution { kernel: Kernel::Square, outputs, weights }.apply(&input, &mut Workspace::default());
        for (point, got) in size.rect().points().zip(got.points()) {
            for (output, got) in bytemuck::cast_slice::<_, f32>(got)[..outputs].iter().enumerate() {
                let product = |at: usize| {
                    let place = (at / inputs) as i32;
                    let from =
                        size.point(i32::from(point.x) + place % 3 - 1, i32::from(point.y) + place / 3 - 1)?;
                    let start = (usize::from(from.y) * usize::from(width) + usize::from(from.x)) * inputs;
                    Some(values[start + at % inputs] * kernel[at * outputs + output])
                };
                assert!((got - (0..9 * inputs).filter_map(product).sum::<f32>()).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn a_file_of_another_kind_is_refused_with_its_cause() {
    let file = tiny_file();
    assert_eq!(Network::read(file.as_bytes()).unwrap().name(), "tiny");
    for (wrong, kind, cause) in [
        ("(;GM[1])".into(), ErrorKind::BadNetwork, "not one of KataGo’s"),
        (file.replace("tiny 15", "tiny 17"), ErrorKind::BadNetwork, "format is 17"),
        (file.replace("30 0", "30 1"), ErrorKind::BadNetwork, "imitate people"),
        (file.replace("gpool_block", "attention_block"), ErrorKind::BadNetwork, "attention_block"),
        (file.replace("MISH", "SILU"), ErrorKind::BadNetwork, "ACTIVATION_SILU"),
        (file.replace("trunk 1 8 6", "trunk 80 2048 1024"), ErrorKind::TooLarge, "500 MiB"),
        (file[..file.len() / 2].into(), ErrorKind::BadNetwork, "cut short"),
        (file.clone() + "1", ErrorKind::BadNetwork, "damaged"),
    ] {
        let error = Network::read(wrong.as_bytes()).err().unwrap();
        assert!(error.kind == kind && error.message.contains(cause), "{cause}: {error}");
    }
}

#[test]
fn whatever_is_read_can_be_run() {
    let file = tiny_file();
    let words: Vec<&str> = file.split(' ').collect();
    let input = Input { size: Size::square(3), points: vec![1; 9], globals: [0.0; GLOBALS] };
    let mut accepted = 0;
    for at in (0..words.len()).filter(|at| words[*at].parse::<u16>().is_ok()) {
        for other in ["0", "2", "60000"] {
            let changed = [&words[..at], &[other], &words[at + 1..]].concat().join(" ");
            if let Ok(mut network) = Network::read(changed.as_bytes()) {
                assert_eq!(network.run(&input).policy.len(), 10);
                accepted += 1;
            }
        }
    }
    assert!(accepted > 0);
}
