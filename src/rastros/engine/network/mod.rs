use super::node::Node;
use super::numbers::Numbers;
/// Starting values.
pub(super) struct Network;
impl Network {
    /// The starting values.
    pub(super) fn trained() -> Box<Self> {
        Box::new(Self)
    }
    /// The numbers of a node that has not been searched.
    #[inline(always)]
    pub(super) fn first_numbers(&self, node: &Node) -> Numbers {
        let proof = 1.16_f32.powi(node.free.count_ones().cast_signed());
        Numbers {
            proof,
            disproof: proof * node.open.count_ones().pow(2) as f32,
        }
    }
}
