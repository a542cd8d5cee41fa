//! Runs the passes on one class, in the order that the crate's documentation lists.

use super::class::Result;
use super::class::descriptor::OBJECT;
use super::class_set::ClassSet;
use super::meter::Meter;
use super::warm::ResetPlan;
use super::{Files, bridges, catches, costs, redirect, serial_uid, vectors};

/// The passes, with what they have worked out about all of a robot's classes.
pub struct Rewriter<'a> {
    class_set: &'a ClassSet,
    meter: Meter<'a>,
    /// Whether the robot must keep the real `Vector`, because it could detect a subclass.
    keeps_vectors: bool,
}

impl<'a> Rewriter<'a> {
    pub fn new(class_set: &'a ClassSet) -> Rewriter<'a> {
        let keeps_vectors = vectors::could_detect_subclass(class_set);
        Rewriter { class_set, meter: Meter::new(class_set), keeps_vectors }
    }

    /// Rewrites the class at `index`, and gives the one or two class files that it becomes. Without
    /// a plan, its statics cannot be reset.
    pub fn rewrite(&self, index: usize, plan: Option<&ResetPlan>) -> Result<Files<'static>> {
        let class_set = self.class_set;
        if class_set.with_ancestors(index).is_empty() {
            return Err("it has too many superclasses and interfaces");
        }
        let original = &class_set.classes[index];
        let mut class = original.clone();
        self.meter.insert(index, &mut class);
        bridges::add_bridges(&mut class, class_set)?;
        catches::insert(&mut class);
        costs::insert(&mut class, class_set)?;
        redirect::redirect(&mut class, class_set)?;
        // A robot that has a plan starts no threads, so it needs no locks.
        if plan.is_some() && !self.keeps_vectors {
            vectors::use_unlocked_vectors(&mut class)?;
        }
        let holder = plan.map(|plan| plan.apply(index, &mut class)).transpose()?.flatten();
        redirect::disable_finalizer(&mut class);
        if class_set.external_ancestors(index).any(|name| may_be_serializable(name)) {
            serial_uid::keep_uid(original, &mut class)?;
        }
        let classes = holder.into_iter().chain([class]);
        classes.map(|class| Ok((format!("{}.class", class.name), class.write()?.into()))).collect()
    }
}

/// Whether a class that inherits from this class of the JDK or the API may be `Serializable`.
fn may_be_serializable(ancestor: &str) -> bool {
    let is_robot = ancestor.starts_with("robocode/") && ancestor.ends_with("Robot");
    !is_robot && ancestor != OBJECT
}
