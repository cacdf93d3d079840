import type { Db } from '../database'
import { nameApartFrom } from '../players/namesakes'
import { PhoneStore } from '../devices/phones'
import { PlayerStore } from '../players/players'
import { Queries } from '../queries'
import { SettingsStore } from '../settings'
import { WholeTables } from '../whole-tables'

const MACHINE_SETTINGS = [
  'port',
  'address',
  'door',
  'deviceCommands',
  'wifi',
  'pin',
  'panelNotes',
  'screens',
  'displays',
] as const

/** Gives a backup what ties this machine to its screens and phones, so that restoring it cuts none off. */
export function carryOver(present: Db, backup: Db, now: number): void {
  for (const table of ['devices', 'screen_tokens']) {
    new WholeTables(backup).fill(table, new WholeTables(present).rows(table))
  }

  const from = new SettingsStore(new Queries(present))
  const to = new SettingsStore(new Queries(backup))
  for (const key of MACHINE_SETTINGS) {
    const value = from.recall(key)
    if (value === undefined) to.forget(key)
    else to.remember(key, value)
  }
  to.oweErasures([...to.owedErasures(), ...from.owedErasures()])

  const admission = from.recall('door')
  const inUse = admission?.on && admission.until >= now ? admission.present : []
  forgetPhones(backup)
  carryPhones(new Queries(present), new Queries(backup), inUse, now)
}

/** For a backup that replaces data which cannot be read: who was welcome then may not be now. */
export function turnPhonesOff(backup: Db): void {
  new SettingsStore(new Queries(backup)).forget('door')
  backup.exec('DELETE FROM devices')
  forgetPhones(backup)
}

function forgetPhones(backup: Db): void {
  backup.exec('DELETE FROM phones')
}

/**
 * A guest whose phone is in use stays a player, even if the backup is from before they came.
 * Only an id says who is who: in the backup, their name may be somebody else's.
 */
function carryPhones(present: Queries, backup: Queries, inUse: string[], now: number): void {
  const players = new PlayerStore(backup)
  const phones = new PhoneStore(backup)
  for (const phone of new PhoneStore(present).all()) {
    const owner = new PlayerStore(present).byId(phone.playerId)
    if (owner && !players.byId(owner.id) && inUse.includes(phone.id)) {
      players.add({ id: owner.id, ...nameApartFrom(players, owner) }, now)
    }
    if (players.byId(phone.playerId)) phones.put(phone)
  }
}
