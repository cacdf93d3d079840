<script setup lang="ts">
import { computed } from 'vue'
import type { DealingView } from '@shared/games/call-me/round-view'
import NextButton from '@renderer/table/panel/NextButton.vue'
import { useTable } from '@renderer/table/table'
import { namer } from '@renderer/ui/wording'
import { isHeldBack, type CallMeMatch } from '../match'
import { play, spotlight } from './referee'

interface Job {
  label: string
  detail?: string
  quiet?: boolean
  run: () => unknown
}

const FROZEN = 'Auto-deal is frozen'

const props = defineProps<{
  match: CallMeMatch
  phase: DealingView
  /** Whether the panel must look as though no challenge were open. */
  discreet: boolean
}>()
const table = useTable()

async function hideNamesAndDeal(): Promise<void> {
  if (await play({ type: 'hide-names' })) table.freeze(false)
}

/** What Space does, as far as the room is allowed to see. */
const job = computed((): Job => {
  const { match, phase, discreet } = props
  const open = phase.action !== null || (phase.challenge !== null && !discreet)
  if (match.spotlight?.show === 'names')
    return { label: 'Hide the names', run: () => spotlight(null) }
  if (phase.nextRecipient === null) {
    return { label: 'Score the round', quiet: open, run: () => play({ type: 'end-round' }) }
  }
  if (!table.settings.playingToo) {
    const detail = open ? 'after the ruling' : `to ${namer(match.names)(phase.nextRecipient)}`
    return { label: 'Deal', detail, quiet: open, run: () => play({ type: 'deal' }) }
  }
  if (phase.announced.length > 0 && !phase.last)
    return { label: 'Hide names and deal', run: hideNamesAndDeal }
  return match.timer.frozen
    ? { label: 'Resume', detail: FROZEN, quiet: open, run: () => table.freeze(false) }
    : { label: 'Freeze', detail: 'Auto-deal is on', quiet: open, run: () => table.freeze(true) }
})

const unspotted = computed(
  () => isHeldBack(props.phase, table.settings) && props.match.spotlight === null,
)

const frozen = computed(() => job.value.detail === FROZEN)

function step(): void {
  if (unspotted.value) void play({ type: 'call-challenge' })
  else job.value.run()
}
</script>

<template>
  <NextButton
    v-if="unspotted && !discreet"
    :class="{ frozen }"
    :detail="frozen ? FROZEN : undefined"
    quiet
    @step="step"
    >Call the Challenge</NextButton
  >
  <NextButton v-else :class="{ frozen }" :detail="job.detail" :quiet="job.quiet" @step="step">{{
    job.label
  }}</NextButton>
</template>

<style scoped>
.frozen:not(.primary) {
  background: #bfe3ff;
  color: var(--ink);
  font-weight: 700;
}
</style>
