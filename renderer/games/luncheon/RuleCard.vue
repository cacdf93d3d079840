<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { namer, quoted } from '@renderer/ui/wording'
import DishCover from './DishCover.vue'
import type { LuncheonMatch } from './match'
import { wordingOf } from './wording'

/** The count, and the place where the rule lies covered until the end. */
const props = defineProps<{ match: LuncheonMatch }>()
const table = computed(() => props.match.view.table)
const revealed = computed(() => table.value.phase.kind === 'revealed')
const found = computed(() => table.value.answers.filter(({ invited }) => invited).length)

const lines = computed(() => {
  const { phase, luncheoneer, wrongGuesses } = table.value
  const owner = `${namer(props.match.names)(luncheoneer)}’s rule`
  if (phase.kind === 'revealed') return { small: `${owner} was`, large: phase.rule }
  if (phase.kind === 'choosing') return { small: owner, large: 'Not chosen yet' }

  const typed = wrongGuesses.flatMap((text) => (text === null ? [] : [quoted(text)]))
  const small = typed.length > 0 ? `Not ${typed.join(', nor ')}` : owner
  const guess = phase.kind === 'guessing' ? phase.text : null
  return { small, large: guess ? `Is it ${quoted(guess)}?` : 'What is under the cover?' }
})
</script>

<template>
  <footer>
    <div v-if="table.count !== null" :key="table.corrections" class="count">
      <p v-if="table.corrections > 0" class="corrected">Corrected</p>
      <p>{{ wordingOf(match).count(table.count) }}</p>
      <div class="plates" role="img" :aria-label="`${found} of ${table.count} found`">
        <i v-for="plate in table.count" :key="plate" :class="{ taken: plate <= found }" />
      </div>
    </div>
    <div :key="String(revealed)" class="rule" :class="{ revealed }">
      <p class="small"><FitText :text="lines.small" /></p>
      <p class="large">
        <PlayerToken :name="at(match.names, table.luncheoneer)" />
        <span dir="auto"><FitText :text="lines.large" /></span>
        <DishCover v-if="!revealed && table.count !== null" class="cover" />
      </p>
    </div>
  </footer>
</template>

<style scoped>
footer {
  display: flex;
  flex: none;
  gap: 1cqh;
  height: 13.5cqh;
  margin: 1.2cqh calc(-1.2 * var(--u)) 0;
}

.count,
.rule {
  display: flex;
  flex-direction: column;
  justify-content: center;
  padding-inline: 0.7em;
  border-radius: 1.6cqh;
  background: var(--felt-raised);
  text-align: center;
  animation: turn-over 600ms ease-out;
}

.count {
  flex: none;
  font-weight: 800;
}

.corrected {
  color: var(--felt-accent);
}

.plates {
  display: flex;
  justify-content: center;
  gap: 0.2em;
  margin-top: 0.25em;
}

i {
  width: 1.1em;
  height: 1.1em;
  padding: 0.12em;
  border: 0.12em solid;
  border-radius: 50%;
  background-clip: content-box;
  transition: background-color 550ms;
}

.taken {
  background-color: currentcolor;
}

.rule {
  flex: 1;
  min-width: 0;
}

.cover {
  flex: none;
  width: 1.9em;
}

.small {
  color: var(--felt-muted);
}

.large {
  --token: 1.1em;

  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  font-size: calc(5.4 * var(--u));
  font-weight: 800;
}

.large > span {
  min-width: 0;
}

.revealed {
  background: var(--attention);
}

.revealed p {
  color: var(--ink);
}

@keyframes turn-over {
  from {
    transform: rotateX(90deg);
  }
}
</style>
