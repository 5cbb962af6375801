//! A resource that is one item of its parent's list, which is read and written back whole.

use provgen_core::Value;

use super::Job;
use crate::tables::ListItem;
use crate::{Error, ErrorKind, Result};

impl Job<'_> {
    pub(super) async fn add_item(&self, list: &ListItem) -> Result<()> {
        let id = self.resource.id_of_new(self.planned, Value::NULL, Value::NULL, Value::NULL);
        let id = id.ok_or_else(|| Error::other("the arguments do not say which item this is"))?;
        let probe = self.following(Value::NULL, self.planned, &[]);
        probe.claim(&id);
        let add = |items: &mut Vec<Value>, position: Option<usize>| match position {
            Some(_) => Err(Error::new(ErrorKind::AlreadyExists, format!("{id} already exists"))),
            None => {
                self.claim(&id);
                items.push(self.as_item());
                Ok(())
            }
        };
        probe.rewrite_list(list, add).await
    }

    /// With no new item, the old one is removed.
    pub(super) async fn replace_item(&self, list: &ListItem, new: Option<Value>) -> Result<()> {
        let replace = |items: &mut Vec<Value>, position: Option<usize>| {
            let position =
                position.ok_or_else(|| Error::new(ErrorKind::Gone, "its parent does not list it"))?;
            items.splice(position..=position, new);
            Ok(())
        };
        self.rewrite_list(list, replace).await
    }

    pub(super) fn as_item(&self) -> Value {
        let mut item = self.create_request();
        self.resource
            .id
            .iter()
            .filter(|part| !part.is_key)
            .for_each(|parent| drop(item.remove_at(parent.field)));
        item
    }

    async fn rewrite_list(
        &self,
        list: &ListItem,
        edit: impl FnOnce(&mut Vec<Value>, Option<usize>) -> Result<()>,
    ) -> Result<()> {
        let (get, field) = (self.resource.get, self.resource.read_through.unwrap_or_default());
        let (parent, picked) = (self.addressed(get, Value::Null)?, self.id_fields()?);
        // Two items that were written at once would each undo the other.
        let _turn = self.client.session.take_turn(&format!("{field} of {parent}")).await;
        let mut items = self.client.list(get, &parent, field).await.map_err(Error::about_the_object)?;
        let position = items.iter().position(|item| self.is_picked(item, &picked));
        edit(&mut items, position)?;
        let mask = list.mask.map(|mask| (mask, Value::from_iter([field])));
        self.call(list.update, Value::object([(field, Value::List(items))].into_iter().chain(mask)))
            .await
            .map(drop)
    }
}
