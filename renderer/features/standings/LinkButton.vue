<template>
  <button type="button" class="link"><slot /></button>
</template>

<style scoped>
.link {
  padding: 0.1rem 0;
  border: 0;
  background: none;
  text-align: inherit;
  text-decoration: underline var(--line);
  text-underline-offset: 0.2em;
  cursor: pointer;
}

.link:hover {
  text-decoration-color: var(--accent);
}
</style>
