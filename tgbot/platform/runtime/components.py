"""What a process has whether or not it leads."""

from dataclasses import dataclass

from telegram import Bot

from tgbot.platform.clock import Clock
from tgbot.platform.delivery.pictures import Draw
from tgbot.platform.runtime.intake import Intake
from tgbot.platform.runtime.jobs import JobRunner
from tgbot.platform.runtime.metrics import Metrics
from tgbot.platform.runtime.service import Service
from tgbot.platform.settings import Settings
from tgbot.platform.store.database import Database


@dataclass(frozen=True)
class Components:
    settings: Settings
    clock: Clock
    service: Service
    draw: Draw
    database: Database
    bot: Bot
    sending_bot: Bot
    metrics: Metrics
    runner: JobRunner
    intake: Intake
