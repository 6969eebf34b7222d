//! The widgets as a tree for screen readers, through AccessKit. Until one asks for it, no tree is built.

use accesskit::{Action, ActionData, Live, Node, NodeId, Toggled, TreeId, TreeInfo, TreeUpdate};
use accesskit_winit::{Adapter, Event, WindowEvent as Request};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use crate::app;
use crate::ui::{Layout, Look, Role, Widget, WidgetId};

/// Above every widget's id.
const ROOT: NodeId = NodeId(u64::MAX);

pub struct Accessibility {
    adapter: Adapter,
    /// The tree as it was last sent.
    sent: Option<TreeUpdate>,
    is_wanted: bool,
}

impl Accessibility {
    /// The window must not have been shown yet.
    pub fn new(
        event_loop: &ActiveEventLoop,
        window: &Window,
        proxy: EventLoopProxy<impl From<Event> + Send + 'static>,
    ) -> Self {
        let adapter = Adapter::with_event_loop_proxy(event_loop, window, proxy);
        Self { adapter, sent: None, is_wanted: false }
    }

    pub fn window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Takes a screen reader's request, and returns what the app is to be told of it.
    pub fn receive(&mut self, request: Request) -> Option<app::Message> {
        let Request::ActionRequested(request) = request else {
            (self.is_wanted, self.sent) = (request == Request::InitialTreeRequested, None);
            return None;
        };
        match request.action {
            Action::Click => Some(app::Message::Press(WidgetId(request.target_node.0))),
            Action::Focus => Some(app::Message::Focus(WidgetId(request.target_node.0))),
            Action::SetValue if let Some(ActionData::Value(text)) = request.data => {
                Some(app::Message::Typed(text.into()))
            }
            _ => None,
        }
    }

    /// Tells a screen reader of any change.
    pub fn show(&mut self, layout: &Layout, title: &str) {
        if let Some(tree) =
            self.is_wanted.then(|| tree(layout, title)).filter(|it| self.sent.as_ref() != Some(it))
        {
            self.adapter.update_if_active(|| tree.clone());
            self.sent = Some(tree);
        }
    }
}

/// The window holds the widgets, or the open card that holds them, and the latest announcement.
fn tree(layout: &Layout, title: &str) -> TreeUpdate {
    let mut nodes: Vec<(NodeId, Node)> = layout.exposed().map(|it| (NodeId(it.id.0), node(it))).collect();
    let mut children: Vec<NodeId> = nodes.iter().map(|(id, _)| *id).collect();
    if let Some((_, card)) = nodes.first_mut().filter(|_| layout.has_card()) {
        card.set_children(children.split_off(1));
    }
    // A live node is spoken when it appears, so each announcement is a new one.
    let mut announcement = Node::new(accesskit::Role::Label);
    announcement.set_value(layout.announcement.text.as_str());
    announcement.set_live(Live::Polite);
    children.push(NodeId(layout.announcement.id.0));
    nodes.push((NodeId(layout.announcement.id.0), announcement));

    let mut window = Node::new(accesskit::Role::Window);
    window.set_label(title);
    window.set_language(layout.language.tag());
    window.set_children(children);
    nodes.push((ROOT, window));
    let focus = layout.focus.map_or(ROOT, |id| NodeId(id.0));
    TreeUpdate { nodes, tree: Some(TreeInfo::new(ROOT)), tree_id: TreeId::ROOT, focus }
}

fn node(widget: &Widget) -> Node {
    let mut node = Node::new(match widget.role {
        Role::Button | Role::Cell => accesskit::Role::Button,
        Role::Field => accesskit::Role::TextInput,
        Role::Switch => accesskit::Role::CheckBox,
        Role::Choice => accesskit::Role::RadioButton,
        Role::Heading => accesskit::Role::Heading,
        Role::Picture => accesskit::Role::Image,
        Role::Dialog => accesskit::Role::Dialog,
        Role::Label | Role::Decoration => accesskit::Role::Label,
    });
    let kurbo::Rect { x0, y0, x1, y1 } = widget.rect;
    node.set_bounds(accesskit::Rect { x0, y0, x1, y1 });
    match widget.role {
        Role::Label => node.set_value(widget.label.as_str()),
        _ => node.set_label(widget.label.as_str()),
    }
    match widget.role {
        Role::Switch | Role::Choice => node.set_toggled(Toggled::from(widget.state.is_chosen)),
        Role::Dialog => node.set_modal(),
        _ => {}
    }
    if let Look::Field(text) = &widget.look {
        node.set_value(text.as_str());
        node.add_action(Action::SetValue);
    }
    if widget.can_be_pressed() {
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
    }
    if !widget.state.is_enabled {
        node.set_disabled();
    }
    node
}
