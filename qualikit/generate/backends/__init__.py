"""The servers that models run on. A back end is a module of this package with a class `Server`."""

from qualikit.generate.backends.connection import Connection
from qualikit.generate.backends.protocol import ItemFailure, Message, ModelCard, Reply, Request, Server, Setback

__all__ = ["Connection", "ItemFailure", "Message", "ModelCard", "Reply", "Request", "Server", "Setback"]
