"""Ollama's own API, which reads every sampling setting from `options` and ignores them elsewhere."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
import ollama

from qualikit.errors import InputError
from qualikit.generate.backends.protocol import ModelCard, Reply, Request, Setback, UnknownModel, listed_name, refusal

KEY_VARIABLE = "OLLAMA_API_KEY"


def default_address() -> str:
    host = os.environ.get("OLLAMA_HOST", "").strip() or ":11434"
    return f"localhost{host}" if host.startswith(":") else host


class Server:
    def __init__(self, address: str, timeout: float) -> None:
        self.address = address
        self._client = ollama.Client(address, timeout=timeout)

    def card(self, model: str) -> ModelCard:
        with self._explained():
            models = {entry.model: entry for entry in self._client.list().models if entry.model}
        name = listed_name(model, models)
        if name is None:
            raise self._unknown(model, f", or use one of {', '.join(models)}" if models else "")
        with self._explained(model):
            facts = self._client.show(name).modelinfo or {}
        entry = models[name]
        details = (entry.details.parameter_size, entry.details.quantization_level) if entry.details else (None, None)
        context = facts.get(f"{facts.get('general.architecture')}.context_length")
        size = None if entry.size is None else int(entry.size)
        return ModelCard(entry.digest, size, *details, context)

    def context(self, request: Request, card: ModelCard) -> int | None:
        return min(request.context, card.context or request.context)

    def ask(self, request: Request) -> Reply:
        options: dict[str, Any] = request.options | {
            "temperature": request.temperature,
            "seed": request.seed,
            "num_predict": request.max_tokens,
            "num_ctx": request.context,
        }
        if request.stop:
            options["stop"] = list(request.stop)
        think = options.pop("think", None)
        answer: ollama.GenerateResponse | ollama.ChatResponse
        with self._explained(request.model):
            if isinstance(request.prompt, str):
                answer = self._client.generate(request.model, request.prompt, raw=True, options=options)
                text, thinking = answer.response, answer.thinking
            else:
                answer = self._client.chat(request.model, request.prompt, options=options, think=think)
                text, thinking = answer.message.content, answer.message.thinking
        if not answer.done:
            raise Setback(f"{self.address} gave up before the reply was finished")
        return Reply(text or "", thinking or "", answer.done_reason, answer.prompt_eval_count, answer.eval_count)

    def close(self) -> None:
        self._client.close()  # type: ignore[no-untyped-call]

    def _unknown(self, model: str, alternatives: str = "") -> UnknownModel:
        return UnknownModel(self.address, model, f"fetch it there with `ollama pull {model}`{alternatives}")

    @contextmanager
    def _explained(self, model: str | None = None) -> Iterator[None]:
        try:
            yield
        except ollama.ResponseError as error:
            if error.status_code != httpx.codes.NOT_FOUND:
                raise refusal(self.address, error.status_code, error.error, KEY_VARIABLE) from None
            if model:
                raise self._unknown(model) from None
            raise InputError(
                f"{self.address} is not an Ollama server; for another kind, add --backend openai"
            ) from None
        except httpx.TimeoutException:
            raise Setback(f"{self.address} did not answer in time (see --timeout)") from None
        except ConnectionError:
            raise Setback(f"{self.address} cannot be reached; start it with `ollama serve`, or give --server") from None
        except httpx.HTTPError as error:
            raise Setback(f"{self.address} dropped the connection ({error})") from None
        except (ValueError, TypeError, AttributeError):
            raise Setback(f"{self.address} answered with something that is not Ollama's JSON") from None
