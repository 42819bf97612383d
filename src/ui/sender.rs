//! How a component sends messages to the app.

use yew::prelude::*;

use crate::app::AppMsg;

/// Sends messages of one type. The app acts at once, and answers whether it accepted the message.
pub(crate) struct Sender<M> {
    /// `Root`'s callback, which `send` calls with the wrapped message. Only `PartialEq` reads it.
    root: Callback<AppMsg, bool>,
    send: Callback<M, bool>,
}

impl Sender<AppMsg> {
    pub(crate) fn new(send: impl Fn(AppMsg) -> bool + 'static) -> Self {
        let root = Callback::from(send);
        Self { send: root.clone(), root }
    }
}

impl<M: Clone + 'static> Sender<M> {
    /// Returns `false` if the app refused the message.
    pub(crate) fn emit(&self, msg: M) -> bool {
        self.send.emit(msg)
    }

    /// Gives a callback that sends this message, whatever it is called with.
    pub(crate) fn on<E>(&self, msg: M) -> Callback<E> {
        let send = self.clone();
        Callback::from(move |_| _ = send.emit(msg.clone()))
    }

    /// Gives a callback that makes a message of its argument.
    pub(crate) fn with<T>(&self, message: impl Fn(T) -> M + 'static) -> Callback<T> {
        let send = self.clone();
        Callback::from(move |value| _ = send.emit(message(value)))
    }

    /// Gives a sender for part of a page, which has messages of its own.
    pub(crate) fn map<T>(&self, message: fn(T) -> M) -> Sender<T>
    where
        T: 'static,
    {
        Sender { root: self.root.clone(), send: self.send.reform(message) }
    }
}

// Deriving this would require `M: Clone`.
impl<M> Clone for Sender<M> {
    fn clone(&self) -> Self {
        Self { root: self.root.clone(), send: self.send.clone() }
    }
}

/// Senders with the same root are equal, so a component does not render again just because its
/// parent called `map` again. That is safe because `map` takes a `fn`, which captures no state.
impl<M> PartialEq for Sender<M> {
    fn eq(&self, other: &Self) -> bool {
        self.root == other.root
    }
}
