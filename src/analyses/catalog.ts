export * from '../measures/catalog.js';
