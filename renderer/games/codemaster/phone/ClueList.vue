<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { Clue } from '@shared/games/codemaster/state'
import { quoted } from '@renderer/ui/wording'
import { faceName } from '../../people/phone/match'
import { teamName } from '../words'

defineProps<{ clues: Clue[] }>()
</script>

<template>
  <ol v-if="clues.length > 0" aria-label="Clues">
    <li v-for="({ team, word, guesses }, index) in clues" :key="index">
      {{ teamName(team) }}: <strong>{{ word ? quoted(word) : 'a spoken clue' }}</strong>
      <span v-if="guesses.length > 0" class="hint">
        · guessed {{ listed(guesses.map(({ card }) => faceName(card))) }}
      </span>
    </li>
  </ol>
</template>

<style scoped>
li {
  overflow-wrap: anywhere;
}
</style>
