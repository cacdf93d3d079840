<script setup lang="ts" generic="Game extends { title: string; modelWritten?: boolean }">
import { computed, ref } from 'vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { MODEL_WRITTEN } from './wording'

/** Drawing all of a large shelf would slow every key of a search. */
const AT_FIRST = 48
const AT_A_TIME = 240

const props = defineProps<{ title: string; games: Game[]; detailOf: (game: Game) => string }>()
const emit = defineEmits<{ open: [game: Game] }>()
defineSlots<{ note?: () => unknown; action?: (props: { game: Game }) => unknown }>()

const most = ref(AT_FIRST)
const shown = computed(() => props.games.slice(0, most.value))
const left = computed(() => props.games.length - shown.value.length)
</script>

<template>
  <section class="box tight stack" :aria-label="title">
    <h3 class="eyebrow">{{ title }}{{ games.length > 0 ? ` (${games.length})` : '' }}</h3>
    <p v-if="$slots.note" class="hint"><slot name="note" /></p>
    <p v-if="shown.some((game) => game.modelWritten)" class="hint" :title="MODEL_WRITTEN">
      * Model-written facts: check them.
    </p>
    <ul v-if="shown.length > 0">
      <li v-for="game in shown" :key="game.title" class="row">
        <button type="button" class="game grow" @click="emit('open', game)">
          <span
            ><b
              ><bdi>{{ game.title }}</bdi></b
            >{{ game.modelWritten ? '\u00a0*' : '' }}</span
          >
          {{ ' ' }}
          <span class="hint">{{ detailOf(game) }}</span>
        </button>
        <slot name="action" :game="game" />
      </li>
    </ul>
    <KeyButton v-if="left > 0" class="more" @press="most += AT_A_TIME">
      Show more ({{ left }} left)
    </KeyButton>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
  gap: 0.35rem;
}

.game {
  display: grid;
  align-content: start;
  align-self: stretch;
  min-height: 3.1rem;
  padding: 0.35rem 0.7rem;
  border: 0;
  border-radius: 0.6rem;
  background: var(--raised);
  text-align: start;
  cursor: pointer;
}

.game:hover {
  filter: var(--hover);
}

.more {
  align-self: start;
}
</style>
