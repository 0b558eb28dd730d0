# Loads the hit rate by decile of context novelty into a data frame, raw and adjusted for size.
library(httr2)

url <- Sys.getenv("SURPRISAL_URL", "http://127.0.0.1:4000/graphql")
corpus <- Sys.getenv("SURPRISAL_CORPUS", "demo")
token <- Sys.getenv("SURPRISAL_TOKEN")

ask <- function(query, ...) {
  call <- request(url) |>
    req_body_json(list(query = query, variables = list(corpus = corpus, ...))) |>
    req_error(is_error = \(response) FALSE) # The body says what went wrong.
  if (nzchar(token)) call <- req_auth_bearer_token(call, token)
  answer <- resp_body_json(req_perform(call), simplifyVector = TRUE)
  if (!is.null(answer$errors)) stop(answer$errors$message[1])
  if (is.null(answer$data$corpus)) stop("There is no corpus named ", corpus, ".")
  answer$data$corpus
}

query <- "
query ($corpus: String!, $ranking: Ranking!) {
  corpus(name: $corpus) {
    noveltyDeciles(measure: CONTEXT, ranking: $ranking) {
      rows { decile paperCount meanSize hitRate hitRateLow hitRateHigh }
      excludedCount
    }
  }
}"

for (ranking in c("RAW", "ADJUSTED")) {
  deciles <- ask(query, ranking = ranking)$noveltyDeciles
  cat(ranking, "- papers left out:", deciles$excludedCount, "\n")
  print(deciles$rows, digits = 3)
}
