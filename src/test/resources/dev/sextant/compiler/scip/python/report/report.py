from ledger.account import open_account as opened
from ledger import account


def summary():
    return opened("A").deposit(account.LIMIT)
