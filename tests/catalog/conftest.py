import pytest

from arena.errors import Refusal


@pytest.fixture
def write(tmp_path):
    """`write("pack/armor.toml", text)` gives the path, as text."""

    def written(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return written


@pytest.fixture
def refusal():
    """The message with which a call is refused, which must be one printable line."""

    def message(call, *arguments):
        with pytest.raises(Refusal) as refused:
            call(*arguments)
        assert str(refused.value).isprintable()
        return str(refused.value)

    return message
