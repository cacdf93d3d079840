import { saveIfPossible } from '../store/faults'
import type { SettingsStore } from '../store/settings'
import { Recent } from './recent'

const REMEMBERED = 200

/**
 * The commands that are not stored under their id, which a panel sends again after a dropped
 * connection. Only a remote's token outlasts the launch, so only its commands need saving.
 */
export class Repeats {
  private readonly obeyed = new Recent(REMEMBERED)
  private fromRemotes: string[]

  constructor(private readonly settings: SettingsStore) {
    this.fromRemotes = settings.recall('remoteCommands') ?? []
  }

  has(commandId: string): boolean {
    return this.obeyed.has(commandId) || this.fromRemotes.includes(commandId)
  }

  note(commandId: string, fromRemote: boolean): void {
    if (this.has(commandId)) return
    if (fromRemote) {
      this.fromRemotes = [...this.fromRemotes, commandId].slice(-REMEMBERED)
      saveIfPossible(() => this.settings.remember('remoteCommands', this.fromRemotes))
    } else {
      this.obeyed.set(commandId, true)
    }
  }
}
