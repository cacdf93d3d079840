<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { cutName, groupsIn } from '@shared/tournament/groups'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { ordinal } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { putAway } from '../opening'
import { namesOf } from './heat-wording'
import { useRunning } from './running'

const MOST_NAMED = 8

/** What comes once every heat so far is over. */
const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const banner = useTemplateRef('banner')
const drawing = ref(false)

const named = (some: number[]): string =>
  some.length > MOST_NAMED ? `${some.length} entrants` : namesOf(props.view, some)

const podium = computed(() =>
  [1, 2, 3].flatMap((place) => {
    const there = props.view.placings.filter((placing) => placing.place === place)
    return there.length > 0 ? { place, names: named(there.map(({ entrant }) => entrant)) } : []
  }),
)

async function draw(): Promise<void> {
  const { id: tournamentId, round, cut } = props.view
  running.tab = 'heats'
  if (cut?.ties.length) {
    running.dialog = { kind: 'cut' }
    return
  }
  drawing.value = true
  if (cut) await send('round.cut', { tournamentId })
  else await send('round.announce', { tournamentId, round: round + 1 })
  drawing.value = false
}

// The last result of a long round is entered far down the page.
onMounted(() => banner.value?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <section ref="banner" class="box row next" aria-label="Next step">
    <template v-if="view.step === 'finished'">
      <ol class="grow" aria-label="Podium">
        <li v-if="podium[0]?.place !== 1">Nobody won, because no finalist played.</li>
        <li v-for="{ place, names } in podium" :key="place" :class="{ first: place === 1 }">
          <span class="hint">{{ ordinal(place) }}</span> {{ names }}
        </li>
      </ol>
      <KeyButton primary large detail="Its results are kept" @press="putAway(view.id)">
        Close the tournament
      </KeyButton>
    </template>
    <template v-else>
      <div class="grow">
        <p class="prompt">Round {{ view.round }} is over.</p>
        <p v-if="!view.cut" class="hint">
          Before you draw, add any latecomers, and under Entrants drop out anybody who has left.
        </p>
        <p v-if="view.cut?.sure.length" class="hint">Through: {{ named(view.cut.sure) }}.</p>
        <p v-for="{ among } in view.cut?.ties" :key="among.join()" class="hint">
          Level for the last places: {{ named(among) }}.
        </p>
      </div>
      <KeyButton
        hotkey="N"
        primary
        large
        :detail="view.cut && !groupsIn(view.setup.format) ? 'A knockout for the best' : undefined"
        :disabled="drawing"
        @press="draw"
      >
        {{
          drawing
            ? 'Drawing…'
            : view.cut
              ? `Start the ${cutName(view.setup.format)}`
              : `Draw round ${view.round + 1}`
        }}
      </KeyButton>
    </template>
  </section>
</template>

<style scoped>
.next {
  flex-wrap: wrap;
  gap: 0.8rem;
  padding: 0.7rem 0.8rem 0.7rem 1rem;
}

li {
  font-size: 1.15rem;
  font-weight: 600;
}

li .hint {
  display: inline-block;
  width: 2rem;
}

.first {
  color: var(--accent);
  font-size: 1.7rem;
  font-weight: 700;
}
</style>
