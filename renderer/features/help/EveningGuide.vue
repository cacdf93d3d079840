<script setup lang="ts">
defineProps<{ onPaper?: boolean }>()
</script>

<template>
  <article class="guide" :class="{ paper: onPaper }">
    <h1 v-if="onPaper">Close Call: guide to an evening</h1>
    <p class="lead">
      Everything starts on <b>Tonight</b>. When in doubt, press the <b>yellow button</b>. Every
      score is saved as you go.
    </p>
  </article>
</template>
