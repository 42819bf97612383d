//! The way up, from a component to the app.

use yew::prelude::*;

/// Sends messages of one type. The app acts at once, and answers whether it accepted the message.
pub(crate) struct Sender<M>(Callback<M, bool>);

impl<M: Clone + 'static> Sender<M> {
    pub(crate) fn new(send: impl Fn(M) -> bool + 'static) -> Self {
        Self(send.into())
    }

    pub(crate) fn emit(&self, msg: M) -> bool {
        self.0.emit(msg)
    }

    /// A callback that sends this message, whatever it is called with.
    pub(crate) fn on<E>(&self, msg: M) -> Callback<E> {
        let send = self.clone();
        Callback::from(move |_| _ = send.emit(msg.clone()))
    }

    /// A callback that makes a message of its argument.
    pub(crate) fn with<T>(&self, message: impl Fn(T) -> M + 'static) -> Callback<T> {
        let send = self.clone();
        Callback::from(move |value| _ = send.emit(message(value)))
    }

    /// A sender for part of a page, which has messages of its own.
    pub(crate) fn map<T>(&self, message: impl Fn(T) -> M + 'static) -> Sender<T> {
        Sender(self.0.reform(message))
    }
}

// Deriving these would ask the same of `M`.
impl<M> Clone for Sender<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<M> PartialEq for Sender<M> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}
