<script setup lang="ts">
import { computed, ref } from 'vue'
import { byAlphabet } from '@shared/base/text'
import { gameKey, titleOf } from '@shared/games/titles'
import { MOST_WEIGHT, type GameLength, type Scoring } from '@shared/league/season'
import { weightByLength } from '@shared/league/weights'
import GameField from '@renderer/features/library/GameField.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { pointsText } from '@renderer/ui/wording'

/** `lengths` are the season's own, of the games that it has had so far. */
const props = defineProps<{ lengths: GameLength[] }>()
const weights = defineModel<Scoring['weights']>({ required: true })
/** A game keeps its row while its weight is being typed over. */
const added = ref(weights.value?.map(({ game }) => game) ?? [])
let setAside: Scoring['weights']

const weighs = computed({
  get: () => weights.value !== undefined,
  set(wanted) {
    setAside = weights.value ?? setAside
    weights.value = wanted ? (setAside ?? []) : undefined
  },
})

const rows = computed(() => {
  const played = props.lengths.toSorted((a, b) => byAlphabet(titleOf(a.game), titleOf(b.game)))
  return [
    ...added.value
      .filter((game) => !played.some(isOf(game)))
      .map((game) => ({ game, length: 'not played yet', byLength: '' })),
    ...played.map(({ game, minutes }) => ({
      game,
      length: minutes === null ? 'length unknown' : `${minutes} min`,
      byLength: pointsText(weightByLength(minutes)),
    })),
  ]
})

function isOf(title: string): (entry: { game: string }) => boolean {
  return ({ game }) => gameKey(game) === gameKey(title)
}

function isListed(title: string): boolean {
  return rows.value.some(isOf(title))
}

function add(title: string): void {
  if (!isListed(title)) added.value.unshift(title)
}

function set(game: string, { target }: Event): void {
  const weight = (target as HTMLInputElement).valueAsNumber
  const others = weights.value?.filter((entry) => !isOf(game)(entry)) ?? []
  weights.value = Number.isNaN(weight) ? others : [...others, { game, weight }]
}
</script>

<template>
  <CheckField v-model="weighs" hint="An hour weighs 1, and half an hour earns half.">
    Weigh games by length
  </CheckField>
  <details v-if="weights">
    <summary>Each game’s weight</summary>
    <GameField
      aria-label="Give a game a weight of your own"
      placeholder="Give a game a weight of your own"
      :without="isListed"
      @pick="add"
    />
    <div v-if="rows.length > 0" class="scroller">
      <label v-for="{ game, length, byLength } in rows" :key="game" class="row">
        <bdi class="clipped grow">{{ titleOf(game) }}</bdi>
        <span class="hint">{{ length }}</span>
        <input
          type="number"
          step="any"
          min="0"
          :max="MOST_WEIGHT"
          :aria-label="`Weight of ${titleOf(game)}`"
          :placeholder="byLength"
          :value="weights.find(isOf(game))?.weight"
          @change="set(game, $event)"
        />
      </label>
    </div>
  </details>
</template>

<style scoped>
details {
  padding-left: 1.8rem;
}

summary {
  padding-bottom: 0.3rem;
  cursor: pointer;
}

.scroller {
  max-height: 12.5rem;
  margin-top: 0.3rem;
  overflow-y: auto;
}

label {
  padding: 0.15rem 0.2rem 0.15rem 0;
}

.hint {
  white-space: nowrap;
}

label input {
  padding-block: 0.15rem;
}
</style>
