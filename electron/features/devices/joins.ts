import { refuse } from '@shared/base/refusal'
import type { World } from '../../platform/world'
import { Allowances } from '../../server/allowance'
import { LIMITS } from '../../server/limits'
import type { Line } from '../../server/line'
import { Recent } from '../../server/recent'
import type { Admission } from './admission'

const JOINS_REMEMBERED = 400

type Joined = ReturnType<Admission['join']>

/** Limits how many names come from one address, and takes each only once. */
export class Joins {
  private readonly allowances: Allowances
  /** For a phone that lost its connection before it heard its token, and asks again. */
  private readonly joined = new Recent<Joined>(JOINS_REMEMBERED)

  constructor(world: World) {
    this.allowances = new Allowances(LIMITS.joinsByAddress, () => world.uptime())
  }

  once(admission: Admission, line: Line, commandId: string, name: string): Joined {
    const key = JSON.stringify([line.address, commandId, name])
    const earlier = this.joined.get(key)
    if (earlier && admission.guest(earlier.phoneId)) return earlier
    if (line.phoneId !== null) refuse('already-joined', 'This phone has given a name already.')
    const allowance = this.allowances.of(line.address)
    if (allowance.isSpent) {
      refuse('too-many-joins', 'Too many names have come from here. Try again in a minute.')
    }
    const joined = admission.join(name)
    allowance.spend()
    this.joined.set(key, joined)
    return joined
  }
}
