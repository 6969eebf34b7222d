//! Describes the widgets as HTML elements, and tells the page when they change.

use serde_json::{Value, json};

use super::page;
use crate::ui::{Layout, Look, Role, Widget, WidgetId};

/// What the page was last told.
pub struct Mirror {
    page: page::Mirror,
    widgets: Vec<Described>,
    focus: Option<WidgetId>,
    announced: Option<WidgetId>,
}

/// All that the page is told of a widget.
#[derive(PartialEq)]
struct Described {
    id: WidgetId,
    role: Role,
    label: String,
    /// A field's text.
    value: Option<String>,
    /// Left, top, width and height, in CSS pixels.
    place: [f64; 4],
    is_enabled: bool,
    is_chosen: bool,
    is_tab_stop: bool,
}

impl Mirror {
    pub fn new(page: page::Mirror) -> Self {
        Self { page, widgets: Vec::new(), focus: None, announced: None }
    }

    pub fn follow(&mut self, layout: &Layout) {
        // A board is one stop for the Tab key, since the arrows move within it.
        let cells = || layout.exposed().filter(|widget| widget.role == Role::Cell).map(|cell| cell.id);
        let cell_to_stop_at = cells().find(|id| Some(*id) == layout.focus).or_else(|| cells().next());
        let describe = |widget: &Widget| Described {
            id: widget.id,
            role: widget.role,
            label: widget.label.clone(),
            value: if let Look::Field(text) = &widget.look { Some(text.clone()) } else { None },
            place: [widget.rect.x0, widget.rect.y0, widget.rect.width(), widget.rect.height()]
                .map(|pixels| pixels / layout.viewport.scale_factor),
            is_enabled: widget.state.is_enabled,
            is_chosen: widget.state.is_chosen,
            is_tab_stop: match widget.role {
                Role::Cell => Some(widget.id) == cell_to_stop_at,
                _ => widget.can_be_pressed(),
            },
        };
        let widgets: Vec<Described> = layout.exposed().map(describe).collect();
        if widgets != self.widgets {
            let elements: Value = widgets.iter().filter_map(Described::element).collect();
            let dialog = widgets.iter().find(|widget| widget.role == Role::Dialog);
            self.page.show(
                &elements.to_string(),
                dialog.map(|dialog| dialog.label.as_str()),
                layout.language.tag(),
            );
            self.widgets = widgets;
        }
        if std::mem::replace(&mut self.focus, layout.focus) != layout.focus {
            self.page.focus(layout.focus.map(|id| id.0 as f64));
        }
        let announcement = &layout.announcement;
        if self.announced.replace(announcement.id) != Some(announcement.id) {
            self.page.announce(&announcement.text);
        }
    }
}

impl Described {
    /// The `Widget` of `mirror.js`. A dialog has none, since it names the element that holds the others.
    fn element(&self) -> Option<Value> {
        let (tag, role) = match self.role {
            Role::Button | Role::Choice | Role::Cell => ("button", None),
            Role::Switch => ("button", Some("switch")),
            Role::Field => ("input", None),
            Role::Label => ("p", None),
            Role::Heading => ("h2", None),
            Role::Picture => ("div", Some("img")),
            Role::Dialog | Role::Decoration => return None,
        };
        let chosen_as = |role: Role| (self.role == role).then(|| self.is_chosen.to_string());
        let attributes = json!({
            "role": role,
            "aria-label": matches!(self.role, Role::Picture | Role::Field).then_some(&self.label),
            "aria-checked": chosen_as(Role::Switch),
            "aria-pressed": chosen_as(Role::Choice),
            // Unlike `disabled`, this lets a button keep the focus when pressing it uses it up.
            "aria-disabled": (!self.is_enabled).then_some("true"),
            "tabindex": (tag == "button" && !self.is_tab_stop).then_some("-1"),
        });
        Some(
            json!({ "id": self.id.0, "tag": tag, "label": self.label, "value": self.value, "attributes": attributes, "place": self.place }),
        )
    }
}
