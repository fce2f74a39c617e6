history.reason.import: balance set by an import
hunt.closing.restored: "The hunt was cancelled because the bot was restored from a backup. Your streak stands."
import.unnamed: "Member {{.ID}}"
duel.called_off.imported: "The duel was called off because the server's balances were imported."
duel.called_off.restored: "The duel was called off because the bot was restored from a backup."
