<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { onDevice } from '@renderer/link/token'
import { useMatchDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { ignoreLeadingSpace, useTyping } from '@renderer/ui/typing'
import type { CallMeMatch } from '../match'
import { play } from './referee'
import SeatName from './SeatName.vue'

const props = defineProps<{ match: CallMeMatch }>()
const newcomer = useMatchDraft('newcomer', () => '')
useTyping(useTemplateRef('field'), !onDevice)

async function join(): Promise<void> {
  if (await play({ type: 'join' }, newcomer.value)) newcomer.value = ''
}

/** A set ends when everybody has dealt, which the last dealer can bring about by stepping away. */
const lastToDeal = computed(() => {
  const { phase, rules, plannedRounds, roundsPlayed } = props.match.view
  const lastOfSet = rules.scenario.kind === 'sets' && plannedRounds === roundsPlayed + 1
  return lastOfSet && phase.kind === 'naming' ? phase.dealer : null
})
</script>

<template>
  <ul class="stack roster">
    <li v-for="{ seat, presence } in match.view.players" :key="seat">
      <div class="row" role="group" :aria-label="match.names[seat]">
        <p class="grow clipped" :class="{ hint: presence !== 'playing' }">
          <SeatName :match="match" :seat="seat" />
        </p>
        <KeyButton v-if="presence === 'playing'" @press="play({ type: 'sit-out', seat })"
          >Sit out</KeyButton
        >
        <KeyButton v-else @press="play({ type: 'sit-in', seat })">Back in</KeyButton>
        <KeyButton :disabled="presence === 'left'" @press="play({ type: 'leave', seat })">
          {{ presence === 'left' ? 'Has left' : 'Leave' }}
        </KeyButton>
      </div>
      <p v-if="seat === lastToDeal" class="warning">
        The last to deal: without them the set is over.
      </p>
    </li>
  </ul>
  <form class="row" @submit.prevent="join">
    <input
      ref="field"
      v-model="newcomer"
      class="grow"
      aria-label="Newcomer’s name"
      placeholder="Newcomer’s name"
      autocomplete="off"
      dir="auto"
      @keydown="ignoreLeadingSpace"
    />
    <KeyButton @press="join">Join</KeyButton>
  </form>
  <p class="hint">A newcomer takes the last seat, on 0 points.</p>
</template>

<style scoped>
.roster {
  gap: 0.25rem;
}
</style>
