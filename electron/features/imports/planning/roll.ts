import { attempt, Refusal } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { onlyOneOf, plainName } from '@shared/league/names'
import type { Player } from '../../../store/players/players'

/** Finds who is meant by a file's names. */
export class Roll {
  private readonly byKey = new Map<string, Player>()
  private readonly byFormerKey = new Map<string, Player | undefined>()
  private readonly nicknamed = new Map<string, Player[]>()
  private readonly found = new Map<string, Player | Refusal | undefined>()

  constructor(players: Player[], formerNames: Map<string, string>) {
    for (const player of players) {
      this.byKey.set(nameKey(player.name), player)
      if (player.nickname === null) continue
      const key = nameKey(plainName(player))
      this.nicknamed.set(key, [...(this.nicknamed.get(key) ?? []), player])
    }
    const byId = new Map(players.map((player) => [player.id, player]))
    for (const [key, id] of formerNames) this.byFormerKey.set(key, byId.get(id))
  }

  player(name: string): Player | undefined {
    const found = this.find(name)
    return found instanceof Refusal ? undefined : found
  }

  /** The question to ask, if more than one player could be meant. */
  doubt(name: string): string | undefined {
    const found = this.find(name)
    return found instanceof Refusal ? found.message : undefined
  }

  private find(name: string): Player | Refusal | undefined {
    if (!this.found.has(name)) {
      const key = nameKey(name)
      const meant = new Set([this.byFormerKey.get(key) ?? [], this.nicknamed.get(key) ?? []].flat())
      this.found.set(name, this.byKey.get(key) ?? attempt(() => onlyOneOf(name, [...meant])))
    }
    return this.found.get(name)
  }
}
