<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { nameKey } from '@shared/base/text'
import { CATEGORIES } from '@shared/games/call-me/categories'
import { MAX_WORDS } from '@shared/games/call-me/moves'
import { inPlay, playedTonight, stillFresh } from './categories'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import { wordsLabel } from '../wording'
import { randomCategory } from './round-draft'

const props = defineProps<{ used: string[]; focused: boolean }>()
const emit = defineEmits<{ rolled: [] }>()
const title = defineModel<string>('category', { required: true })
const words = defineModel<number>('words', { required: true })

const fresh = computed(() => stillFresh(props.used))
const note = computed(() => {
  const key = nameKey(title.value)
  if (!key && fresh.value.length === 0) return 'None left: type one'
  if (playedTonight(props.used).some((each) => nameKey(each) === key)) return 'Played tonight'
  const known = CATEGORIES.find((each) => each.title === title.value)
  // The big screen has the first two, so these are for whoever is still stuck.
  return known?.words === words.value ? known.examples.slice(2).join(', ') : ''
})
const category = computed({
  get: () => title.value,
  set(typed) {
    title.value = typed
    words.value = inPlay().find((each) => each.title === typed)?.words ?? words.value
  },
})

function rollDice(): void {
  category.value = randomCategory([...props.used, title.value]).category || title.value
  emit('rolled')
}
</script>

<template>
  <div class="row">
    <input
      v-model="category"
      v-focus="focused"
      class="grow"
      list="categories"
      aria-label="Category"
      autocomplete="off"
      dir="auto"
    />
    <IconButton :icon="Dices" label="Random category" @click="rollDice" />
  </div>
  <div class="row">
    <select v-model="words" aria-label="Words in a Game Name">
      <option v-for="count in MAX_WORDS" :key="count" :value="count">
        {{ wordsLabel(count) }}
      </option>
    </select>
    <p class="hint grow clipped">{{ note }}</p>
    <slot />
  </div>
  <datalist id="categories">
    <option v-for="each in fresh" :key="each.title" :value="each.title" />
  </datalist>
</template>
