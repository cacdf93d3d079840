<script setup lang="ts">
import { computed, watch } from 'vue'
import { gameKey, titlesAfter } from '@shared/games/titles'
import CheckField from '@renderer/ui/CheckField.vue'
import { useAnswer } from '@renderer/link/questions'
import DateField from '@renderer/features/history/DateField.vue'
import { usePad } from './open-pad'
import { chooseSides, presetFor } from './pad'
import { chooseRounds } from './pad-sheet'
import SuggestField from '@renderer/ui/SuggestField.vue'

const emit = defineEmits<{ preset: [] }>()
const { pad, lineUp, unlocked, setUp } = usePad()
const played = useAnswer('library.list', () => ({}))

const titles = computed(() => titlesAfter(played.value?.games))
const lastPlayed = computed(() =>
  played.value?.games.find(({ game }) => gameKey(game) === gameKey(pad.value.game)),
)
const sides = computed({ get: () => pad.value.sides, set: (kind) => chooseSides(pad.value, kind) })

const tagOf = (title: string): string =>
  played.value && !titles.value.includes(title) ? 'new' : ''

watch(
  () => lastPlayed.value?.game,
  () => {
    if (setUp.value) return
    const { decidedBy = 'highest', sides: kind = 'ranked' } = lastPlayed.value ?? {}
    if (!lineUp) presetFor(pad.value, { decidedBy, sides: kind })
    else if (decidedBy === 'lowest' || decidedBy === 'places') pad.value.winner = decidedBy
    emit('preset')
  },
)
</script>

<template>
  <div class="setup row">
    <p v-if="lineUp" class="prompt grow">
      <bdi>{{ pad.game }}</bdi>
    </p>
    <div v-else class="field grow">
      <span class="hint" aria-hidden="true">Game</span>
      <SuggestField
        :value="pad.game"
        :choices="titles"
        :tag-of="tagOf"
        aria-label="Game"
        placeholder="Any game’s title"
        :data-missing="pad.game === ''"
        @pick="pad.game = $event"
      />
    </div>
    <label v-if="!lineUp || unlocked" class="field">
      <span class="hint">Sides</span>
      <select v-model="sides" @change="setUp = true">
        <option value="ranked">Each alone</option>
        <option value="teams">Teams</option>
        <option value="one-against-all">One against all</option>
        <option value="co-operative">Co-operative</option>
      </select>
    </label>
    <label v-if="pad.sides !== 'co-operative'" class="field">
      <span class="hint">Decided by</span>
      <select v-model="pad.winner" @change="setUp = true">
        <option value="highest">Highest score</option>
        <option value="lowest">Lowest score</option>
        <option value="places">Places only</option>
      </select>
    </label>
    <DateField v-if="!lineUp" v-model="pad.date" />
    <CheckField :model-value="pad.byRounds" @update:model-value="chooseRounds(pad, $event)">
      By rounds
    </CheckField>
  </div>
</template>

<style scoped>
.setup {
  flex-wrap: wrap;
  align-items: end;
}

.grow {
  min-width: 12rem;
}

.setup > .check {
  padding: 0.5rem 0.2rem;
}
</style>
