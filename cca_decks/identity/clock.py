"""The time that a changed note is stamped with."""

import os
import time

_YEAR_2020, _YEAR_2200, _DAY = 1_577_836_800, 7_258_118_400, 86_400


class Clock:
    def __init__(self, latest_stamp: int) -> None:
        self.latest_stamp = latest_stamp
        self.epoch = os.environ.get("SOURCE_DATE_EPOCH", "").strip()[:20]
        self.now = int(time.time())
        if self.epoch:
            self.now = int(self.epoch) if self.epoch.isdecimal() else 0
        self.fault = ""  # why the stamps given so far must not be stored

    def after(self, stamp: int) -> int:
        """Anki applies an edit only if its stamp is higher than that of the learner's copy."""
        self.fault = self.fault or self._fault(max(stamp, self.latest_stamp))
        return max(self.now, stamp + 1)

    def _fault(self, latest: int) -> str:
        name = f"SOURCE_DATE_EPOCH ({self.epoch})" if self.epoch else "this computer's clock"
        if not _YEAR_2020 <= self.now < _YEAR_2200:
            return f"{name} is not a time from 2020 on, in seconds; correct it"
        if self.now >= latest - _DAY:
            return ""
        day = time.strftime("%Y-%m-%d", time.gmtime(min(latest, _YEAR_2200)))
        return (
            f"{name} is more than a day behind the last stamp, of {day}; correct it, or if that"
            " stamp is the wrong one, go back to a lock and package from before it"
        )
