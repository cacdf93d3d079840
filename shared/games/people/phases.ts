import { refuse } from '../../base/refusal'

type During<Phase extends { kind: string }> = <Kind extends Phase['kind']>(
  play: { phase: Phase },
  ...kinds: Kind[]
) => Extract<Phase, { kind: Kind }>

/**
 * Makes a game's `during(play, 'asking')`, which gives the phase if it is one of those named.
 * Otherwise it refuses, with what `notNow` says the table has to do first.
 */
export function phaseGuard<Phase extends { kind: string }>(
  notNow: Record<Phase['kind'], string>,
): During<Phase> {
  return <Kind extends Phase['kind']>({ phase }: { phase: Phase }, ...kinds: Kind[]) => {
    const kind: Phase['kind'] = phase.kind
    if (!kinds.some((allowed) => allowed === kind)) refuse('wrong-phase', notNow[kind])
    return phase as Extract<Phase, { kind: Kind }>
  }
}
