import { computed, inject, provide, reactive, ref, watch, type InjectionKey } from 'vue'
import { counted } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import { answersGiving, type Answers } from './answers'
import { answersFor, latestAnswers, usualAnswers } from './memory'
import { faultIn, pacesFor, proposalFor, type Proposal } from './proposal'
import { useSeeds, type Seeds } from './seeds'

export interface CheckIn {
  readonly view: TournamentView
  answers: Answers
  readonly proposal: Proposal
  /** Whether there are entrants enough for a table. */
  readonly enough: boolean
  /** What is missing before it can start. */
  readonly obstacle: string | null
  readonly seeds: Seeds
  start(): Promise<void>
}

const CHECK_IN: InjectionKey<CheckIn> = Symbol('check-in')

export function useCheckIn(): CheckIn {
  const checkIn = inject(CHECK_IN)
  if (!checkIn) throw new Error('No tournament is being set up')
  return checkIn
}

/** Turns the host's answers and the entrants into a set-up, and keeps the host's copy up to date. */
export function provideCheckIn(viewOf: () => TournamentView): CheckIn {
  const room = useRoom()
  const view = computed(viewOf)
  const { id: tournamentId, setup: stored } = view.value
  const kept = answersFor(tournamentId)
  const answers = ref(kept.recall() ?? answersGiving(stored, usualAnswers()))
  const seeds = useSeeds(() => view.value)
  let starting = false

  const count = computed(() => view.value.entrants.length)
  const inTeams = computed(() => view.value.entrants.some(({ players }) => players.length > 1))
  const paces = computed(() => pacesFor(answers.value))
  const proposal = computed(() =>
    proposalFor(answers.value, paces.value, { count: count.value, inTeams: inTeams.value }),
  )
  const missing = computed(() => proposal.value.setup.range.min - count.value)
  const fault = computed(() => faultIn(proposal.value))
  const obstacle = computed(() => {
    const wanted = `more ${inTeams.value ? 'team' : 'player'}`
    return missing.value > 0 ? `Enter ${counted(missing.value, wanted)} first` : fault.value
  })

  async function save(): Promise<boolean> {
    if (fault.value || room.status !== 'online') return false
    const { setup } = proposal.value
    return (await send('tournament.change', { tournamentId, setup })) !== undefined
  }

  async function start(): Promise<void> {
    if (starting) return
    starting = true
    // The first save also waits for any name that is still on its way to the host.
    const ready = (await save()) && (await seeds.settle()) && (await save())
    if (ready && (await send('round.start', { tournamentId })) !== undefined) kept.forget()
    starting = false
  }

  watch([() => JSON.stringify(proposal.value.setup), () => room.status], save, { immediate: true })
  watch(
    answers,
    () => {
      kept.keep(answers.value)
      latestAnswers.keep(answers.value)
    },
    { deep: true },
  )

  const enough = computed(() => missing.value <= 0)
  const checkIn = reactive({ view, answers, proposal, enough, obstacle, seeds, start })
  provide(CHECK_IN, checkIn)
  return checkIn
}
