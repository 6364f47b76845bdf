//! A map for the Tiled editor, in its JSON format, and the picture of its two tiles.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::write;
use crate::grid::Point;
use crate::maze::floor_plan::FloorPlan;
use crate::maze::walls::Walls;

/// The pixels along the side of a tile.
const TILE: u8 = 16;

/// The map. Only its tiles are too many to build as a [`Value`].
#[derive(Serialize)]
struct Map<'a> {
    /// All but the layers.
    #[serde(flatten)]
    header: Value,
    /// The tiles, then the entry, the exit and the path.
    layers: (TileLayer<'a>, Value),
}

/// The layer of floors and walls.
#[derive(Serialize)]
struct TileLayer<'a> {
    /// All but the tiles.
    #[serde(flatten)]
    header: Value,
    /// Row after row, 1 for floor and 2 for wall: Tiled keeps 0 for no tile.
    #[serde(serialize_with = "tile_ids")]
    data: &'a Walls,
}

/// Writes the map of `plan`. `image` names the file beside it that holds [`tileset`].
pub(crate) fn map(plan: &FloorPlan, image: &str, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = plan.walls.size();
    let (width, height) = (2 * width + 1, 2 * height + 1);
    let kind = |id: u8, name| {
        let collides = json!({"name": "collides", "type": "bool", "value": id == 1});
        json!({"id": id, "type": name, "properties": [collides]})
    };
    let header = json!({
        "type": "map", "version": "1.10", "tiledversion": "1.10.0",
        "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE,
        "nextlayerid": 3, "nextobjectid": 4,
        "tilesets": [{
            "firstgid": 1, "name": "maze", "image": image,
            "imagewidth": 2 * TILE, "imageheight": TILE, "tilewidth": TILE, "tileheight": TILE,
            "tilecount": 2, "columns": 2, "margin": 0, "spacing": 0,
            "tiles": [kind(0, "floor"), kind(1, "wall")],
        }],
    });
    let tiles = TileLayer {
        header: json!({
            "id": 1, "name": "maze", "type": "tilelayer", "x": 0, "y": 0,
            "width": width, "height": height, "opacity": 1, "visible": true,
        }),
        data: &plan.walls,
    };
    let markers = json!({
        "id": 2, "name": "markers", "type": "objectgroup", "x": 0, "y": 0,
        "opacity": 1, "visible": true, "draworder": "topdown", "objects": objects(plan),
    });
    let layers = (tiles, markers);
    serde_json::to_writer(&mut *out, &Map { header, layers })?;
    writeln!(out)
}

/// The entry and the exit as points, and the path, if there is one, as a line.
fn objects(plan: &FloorPlan) -> Vec<Value> {
    let middle = |cell: usize| (4 * cell + 3) * usize::from(TILE) / 2;
    let object = |id: u8, name, Point { x, y }, shape: &str, value| {
        json!({
            "id": id, "name": name, "type": name, "x": middle(x), "y": middle(y),
            "width": 0, "height": 0, "rotation": 0, "visible": true, shape: value,
        })
    };
    let mut objects = vec![
        object(1, "entry", plan.entry, "point", json!(true)),
        object(2, "exit", plan.exit, "point", json!(true)),
    ];
    if !plan.path.is_empty() {
        // The line's points are relative to its start.
        let (mut x, mut y) = (0, 0);
        let mut turns = vec![json!({"x": x, "y": y})];
        for straight in plan.path.chunk_by(|one, next| one == next) {
            let pixels = 2 * isize::from(TILE) * straight.len().cast_signed();
            let (right, down) = straight[0].direction().offset();
            (x, y) = (x + right * pixels, y + down * pixels);
            turns.push(json!({"x": x, "y": y}));
        }
        objects.push(object(3, "path", plan.entry, "polyline", turns.into()));
    }
    objects
}

/// Serializes the tiles one row at a time.
fn tile_ids<S: Serializer>(walls: &Walls, out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(
        write::tiles(walls)
            .flatten()
            .map(|is_wall| 1 + u8::from(is_wall)),
    )
}

/// The PNG of the tileset: a pale floor, and a dark wall on its right.
pub(crate) fn tileset() -> io::Result<Vec<u8>> {
    const COLOURS: [[u8; 3]; 2] = [[238, 236, 228], [44, 52, 78]];
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2 * u32::from(TILE), TILE.into());
    encoder.set_color(png::ColorType::Rgb);
    let row = COLOURS.map(|colour| colour.repeat(TILE.into())).concat();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&row.repeat(TILE.into()))?;
    writer.finish()?;
    Ok(bytes)
}
