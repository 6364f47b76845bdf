//! Both formats, read back as a viewer would read them.

use super::*;

const PEN: Pen = Pen {
    width: 0.5,
    colour: Colour(255, 0, 16),
    cap: Cap::Square,
};
const LETTERS: TextStyle = TextStyle {
    size: 2.0,
    colour: Colour::BLACK,
    align: Align::Centre,
};

/// A file of two pages with the same drawing.
fn written(
    format: Format,
    size: (f64, f64),
    draw: impl Fn(&mut Canvas<'_>) -> io::Result<()>,
) -> io::Result<Vec<u8>> {
    let picture = Picture {
        title: "a <b> (c",
        size,
        pixels_per_unit: 10.0,
        pages: 2,
    };
    let mut file = Vec::new();
    picture.write(format, &mut file, |canvas, _| draw(canvas))?;
    Ok(file)
}

/// The operations of all a PDF's streams, unpacked.
fn operations(file: &[u8]) -> String {
    let unpacked = memchr::memmem::find_iter(file, b"\nstream\n").flat_map(|start| {
        miniz_oxide::inflate::decompress_to_vec_zlib(&file[start + 8..]).unwrap()
    });
    unpacked.map(char::from).collect()
}

#[test]
fn svg_joins_lines_of_one_pen_and_keeps_text_as_text() {
    let file = written(Format::Svg, (8.0, 6.0), |canvas| {
        canvas.line(PEN, (0.0, 0.0), (1.0, 0.25))?;
        canvas.polyline(PEN, [(1.0, 1.0), (2.0, 1.0), (2.0, 2.0)])?;
        canvas.fill_box(Colour::BLACK, (1.0, 2.0), (3.0, 1.0))?;
        canvas.outline(PEN, (2.0, 2.0), (2.0, 4.0), 1.0)?;
        canvas.text(LETTERS, (4.0, 3.0), "<ж&\x1b\u{ffff}")
    });
    let svg = String::from_utf8(file.unwrap()).unwrap();
    for part in [
        r#"width="80" height="120" viewBox="0 0 80 120""#,
        "<title>a &lt;b&gt; (c</title>",
        "translate(0 60)",
        r#"d="M0 0L10 2.5M10 10L20 10L20 20""#,
        r#"stroke="none" d="M10 20L40 20L40 30L10 30Z""#,
        r#"d="M30 20L30 40C30 45.523 25.523 50 20 50C"#,
        ">&lt;ж&amp;\\u{1b}\u{fffd}</text>",
    ] {
        assert!(svg.contains(part), "{part} is not in {svg}");
    }
}

#[test]
fn a_long_line_loses_no_piece_and_the_table_finds_every_object() {
    let points = (0..=120_000).map(|x| (f64::from(x), 1.0));
    let file = written(Format::Pdf, (9.0, 6.0), |canvas| {
        canvas.polyline(PEN, points.clone())
    })
    .unwrap();
    assert_eq!(operations(&file).matches(" l\n").count(), 2 * 120_000);

    let text: String = file.iter().map(|&byte| char::from(byte & 127)).collect();
    assert!(text.contains("/MediaBox [0 0 841.89 595.276]") && text.contains("/Count 2"));
    let table: usize = text.lines().nth_back(1).unwrap().parse().unwrap();
    let entries = text[table..].lines().filter(|line| line.ends_with(" n"));
    assert!(entries.clone().count() > 8, "a page takes several streams");
    for (number, entry) in (1..).zip(entries) {
        let offset: usize = entry[..10].parse().unwrap();
        assert!(text[offset..].starts_with(&format!("{number} 0 obj")));
    }
}

#[test]
fn pdf_prints_western_letters_and_refuses_others() {
    let with = |text: &'static str| {
        written(Format::Pdf, (6.0, 9.0), move |canvas| {
            canvas.disc(Colour::BLACK, (1.0, 1.0), 1.0)?;
            canvas.text(LETTERS, (3.0, 3.0), text)
        })
    };
    assert!(operations(&with("ÇA\u{303}Ñ").unwrap()).contains("<C7C3D1> Tj"));
    let message = with("aЖ").unwrap_err().to_string();
    assert!(message.contains('Ж') && message.contains(".svg"));
}

#[test]
fn an_accent_takes_no_width() {
    assert!((text_width("ÁW") - 1.611).abs() < 1e-9);
}
