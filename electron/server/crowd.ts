import { LIMITS } from './limits'

export interface Caller {
  address: string
  isAdmitted(): boolean
  /** To make way for a newer socket. */
  evict(): void
}

/** Every phone socket that is open, oldest first. A stranger's never pushes out a player's. */
export class Crowd {
  private readonly callers = new Set<Caller>()

  /** Says whether there was room, or room could be made. */
  add(caller: Caller): boolean {
    const neighbours = [...this.callers].filter(({ address }) => address === caller.address)
    const hasRoom =
      this.makeRoom(neighbours, LIMITS.socketsByAddress) &&
      this.makeRoom([...this.callers], LIMITS.socketsInAll)
    if (hasRoom) this.callers.add(caller)
    return hasRoom
  }

  delete(caller: Caller): void {
    this.callers.delete(caller)
  }

  private makeRoom(among: Caller[], limit: number): boolean {
    if (among.length < limit) return true
    const stranger = among.find((caller) => !caller.isAdmitted())
    if (!stranger) return false
    this.delete(stranger)
    stranger.evict()
    return true
  }
}
