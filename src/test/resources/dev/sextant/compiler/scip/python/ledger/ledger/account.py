"""Accounts and what they hold."""
import os.path

LIMIT = 100


class Account:
    """Holds money."""

    def __init__(self, owner: str):
        self.owner = owner
        self.balance = 0

    def fee(self) -> int:
        """What a month costs."""
        return 1

    def deposit(self, amount: int) -> int:
        net = amount - self.fee()
        self.balance += net
        return min(self.balance, LIMIT)


class Savings(Account):
    @staticmethod
    def folder():
        return os.path.join("a", "b")

    def fee(self) -> int:
        return 0


def open_account(owner: str) -> Account:
    note = "é😀"; account = Savings(owner=owner)
    account.deposit(len(note))
    return account


class Card:
    @property
    def pin(self) -> int:
        return 0

    @pin.setter
    def pin(self, digits: int):
        print(digits)
