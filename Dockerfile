# Not Alpine: opencc has no wheel for it.
FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY game game
COPY locales locales
COPY tgbot tgbot
RUN pip install --no-cache-dir --no-deps . \
    && useradd --uid 10001 --no-create-home --home-dir /data werewolf \
    && install -d -o werewolf -m 700 /data

USER werewolf
WORKDIR /data
# The default database is in the data folder, so it is on the volume whatever else is set.
ENV XDG_DATA_HOME=/data PORT=8080
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client, os, sys; own = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=5); own.request('GET', '/healthz'); sys.exit(own.getresponse().status != 200)"]
ENTRYPOINT ["werewolf"]
CMD ["run"]
