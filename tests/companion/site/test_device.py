import pytest

from companion.site import device
from companion.table.service import Service


def test_only_a_missing_pillow_is_told_as_a_picture_that_cannot_be_read(tmp_path, monkeypatch):
    def answer(_service, name, *_call):
        raise ImportError(name=name)

    monkeypatch.setattr(Service, "answer", answer)
    tablet = device.Device(str(tmp_path))
    assert b"can't read pictures" in tablet.answer("PIL", "", "{}", "").body
    with pytest.raises(ImportError):
        tablet.answer("openpyxl", "", "{}", "")
    tablet._service.store.close()
